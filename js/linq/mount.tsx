import card from "../shared/card.css";
import forms from "../shared/forms.css";
import type { Mount } from "../shared/host";
import { mountApp } from "../shared/mount";
import graphStyles from "../suspicion/graph.css";
import { App } from "./App";
import styles from "./table.css";
import type { View } from "./types";

export const mount: Mount<View> = (element, host) =>
  mountApp(element, [forms, card, styles, graphStyles], <App host={host} />);
