import type { Mount } from "../shared/host";
import { mountApp } from "../shared/mount";
import { App } from "./App";
import layout from "./layout.css";
import picture from "./picture.css";
import type { View } from "./types";

export const mount: Mount<View> = (element, host) =>
  mountApp(element, [layout, picture], <App host={host} />);
