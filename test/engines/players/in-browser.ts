// Plays levels with an engine from npm, in a page that has the manual's snippets and a player.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, expect } from "vitest";
import { ROOT } from "../../../tools/tileds.ts";
import { launchBrowser, openPage } from "../../support/browser.ts";

/** Returns the `play` of first-import.ts. `player` names a file here that sets `window.play`. */
export function playerInBrowser(snippets, player) {
  let browser, script;
  beforeAll(async () => {
    browser = await launchBrowser();
    const contents = snippets + readFileSync(new URL(player, import.meta.url), "utf8");
    const stdin = { contents, resolveDir: ROOT };
    script = buildSync({ stdin, bundle: true, write: false }).outputFiles[0].text;
  });
  afterAll(() => browser?.close());

  return async (file, trials, points = []) => {
    const { page, complaints } = await openPage(browser, "about:blank");
    // Playwright answers every request, so there is no server.
    await page.route("**/*", (route) => {
      const { pathname } = new URL(route.request().url());
      const isFile = /\.(tmx|tsx|png)$/.test(pathname);
      return route.fulfill(
        isFile ? { path: join(dirname(file), pathname) } : { contentType: "text/html", body: "" },
      );
    });
    await page.goto("http://localhost/");
    await page.addScriptTag({ content: script });
    const files = readdirSync(dirname(file));
    // As text, which crosses to the page much faster than thousands of objects do.
    const input = JSON.stringify({ trials, points, files });
    const result = await page.evaluate(
      (text) => play(JSON.parse(text)).then(JSON.stringify),
      input,
    );
    await page.close();
    expect(complaints).toEqual([]);
    return JSON.parse(result);
  };
}
