// The Firefox that is installed, driven over WebDriver BiDi.

import { launch } from "puppeteer-core";
import { findBrowser } from "../../scripts/lib/browser.js";

/** It looks up no name, so it reaches nothing but 127.0.0.1. */
export const launchFirefox = () =>
  launch({
    browser: "firefox",
    executablePath: findBrowser("Firefox", ["firefox-esr", "firefox"]),
    timeout: 120_000,
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "dom.w3c_touch_events.enabled": 1,
      "dom.ipc.processPrelaunch.enabled": false,
    },
  });
