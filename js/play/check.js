// Written for old browsers: it says why the game can't run, or else starts it.
(() => {
  const app = document.currentScript.getAttribute("data-app");
  const say = (text) => {
    document.getElementById("stage").textContent = text;
    document.querySelector("progress").hidden = true;
  };
  const capable =
    window.WebAssembly &&
    window.Worker &&
    window.DecompressionStream &&
    "adoptedStyleSheets" in document &&
    CSS.supports("container-type", "inline-size");
  if (location.protocol === "file:") {
    say(
      "This page can't run from a file on disk. Put the folder on a web host, " +
        "or run “make serve” in the project and open the address that it prints.",
    );
  } else if (!capable) {
    say(
      "This browser is too old for the game. Update it, or try a recent Chrome, Edge, Firefox or Safari.",
    );
  } else {
    const script = document.createElement("script");
    script.type = "module";
    script.src = app;
    script.onerror = () =>
      say("The game didn't download. Check the connection and reload the page.");
    document.head.appendChild(script);
  }
})();
