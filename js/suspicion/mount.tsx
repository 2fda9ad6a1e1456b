import type { Mount } from "../shared/host";
import { mountApp } from "../shared/mount";
import { App } from "./App";
import styles from "./graph.css";
import type { View } from "./types";

export const mount: Mount<View> = (element, host) =>
  mountApp(element, [styles], <App host={host} />);
