import "./tokens.css";
import "./base.css";
import "./controls.css";
import "./overlays.css";

export { Avatar } from "./Avatar";
export { Button, classes, useWorking } from "./Button";
export { Choice, Switch } from "./Choice";
export { ConfirmSheet, RemoveButton } from "./Confirm";
export { Fold } from "./Fold";
export { Icon, type IconName } from "./Icon";
export { Link } from "./Link";
export { announce, clearNotices, Notices, toast, toastError, useNoticeWording } from "./notices";
export { Sheet } from "./Sheet";
export { reducedMotion, settings, useSettings } from "./settings";
export { stored } from "./storage";
export { Store, useFields, useStore } from "./store";
export { useRootFlag } from "./useRootFlag";
