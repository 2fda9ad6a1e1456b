import { styles } from "../numberlink/mount";
import type { Mount } from "../shared/host";
import { mountApp } from "../shared/mount";
import { App } from "./App";
import lab from "./lab.css";
import type { View } from "./types";

export const mount: Mount<View> = (element, host) =>
  mountApp(element, [...styles, lab], <App host={host} />);
