// First, so that the design system's styles come before those that refine them.
import "./ui";
import { render } from "preact";
import { App } from "./app/App";
import { startRouter } from "./app/router";
import { startNotifications } from "./notifications/start";
import { startOffline } from "./offline/start";
import { startPlayers } from "./players/start";
import { startSpeech } from "./speech/start";
import { warmUp } from "./transport/api";
import "./sound";
import { applySettings } from "./ui/settings";
import { guardTaps } from "./ui/taps";
import { survivePageTranslation } from "./ui/translation";

applySettings();
guardTaps();
survivePageTranslation(document.body);
startRouter();
startSpeech();
startOffline();
startNotifications();
warmUp();
startPlayers();
render(<App />, document.getElementById("app") ?? document.body);
