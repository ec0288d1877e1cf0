import { render } from "preact";
import { applySettings, Notices } from "./ui";

applySettings();
render(<Notices />, document.getElementById("app") ?? document.body);
