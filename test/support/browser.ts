import { chromium } from "playwright-core";
import { inject } from "vitest";

export const chromiumPath = inject("chromium");

/** A headless Chromium. Playwright's own flags keep it from calling home. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: chromiumPath,
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/** `complaints` collects the page's exceptions, errors and warnings. */
export async function openPage(browser, url) {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("console", (message) => {
    const isAboutMachine = /GL Driver|software WebGL|AudioContext/.test(message.text());
    if (["error", "warning"].includes(message.type()) && !isAboutMachine) {
      complaints.push(message.text());
    }
  });
  await page.goto(url);
  return { page, complaints };
}
