import { chromium } from "playwright-core";
import { findBrowser, QUIET_FLAGS } from "../../scripts/browser.js";

export const launch = () => chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });
