// Prints the modules that Pyodide has loaded after each step. Arguments: a folder of packages, a
// compiled standard library, and for each step the modules to import, separated by commas.
import { loadPyodide } from "pyodide";

// Node would print the whole minified runtime as the line at fault.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [packages, stdLibURL, ...steps] = process.argv.slice(2);
const python = await loadPyodide({ stdLibURL });
python.mountNodeFS("/packages", packages);
python.runPython("import sys; sys.path.append('/packages')");
const loaded = steps.map((modules) =>
  python.runPython(`import ${modules}\n" ".join(sys.modules)`).split(" "),
);
console.log(JSON.stringify(loaded));
