import type { Mount } from "../shared/host";
import { mountApp } from "../shared/mount";
import { App } from "./App";
import coach from "./coach.css";
import layout from "./layout.css";
import picture from "./picture.css";
import type { View } from "./types";

export const styles = [layout, picture, coach];

export const mount: Mount<View> = (element, host) => mountApp(element, styles, <App host={host} />);
