// Drives Firefox for firefox_test.go. Its arguments are Firefox's path, the name of a task, and the task's own.

import process from "node:process";
import puppeteer from "puppeteer-core";

const [executablePath, task, ...args] = process.argv.slice(2);
const browser = await puppeteer.launch({ browser: "firefox", executablePath });

/** @param {string} name */
const hook = (name) => `[data-inkling="${name}"]`;

/** @type {(frame: import("puppeteer-core").Frame, name: string, pattern: RegExp) => Promise<void>} */
async function awaitText(frame, name, pattern) {
  let text = "";
  for (const end = Date.now() + 60_000; !pattern.test(text); await new Promise((resolve) => setTimeout(resolve, 50))) {
    if (Date.now() > end) throw new Error(`${name} says "${text}", not ${pattern}`);
    text = await frame.$eval(hook(name), (e) => e.textContent ?? "").catch(() => "");
  }
  console.log(`${name}: ${text}`);
}

/**
 * Prints the value of an expression in a page.
 * @param {string[]} args
 */
async function evaluate([address, expression]) {
  const page = await browser.newPage();
  await page.goto(address);
  process.stdout.write(String(await page.evaluate(expression)));
}

/**
 * Draws, trains, reloads and embeds.
 * @param {string[]} args
 */
async function mainJob([site, lesson, handwriting]) {
  const page = await browser.newPage(), app = page.mainFrame();
  page.on("pageerror", (error) => console.log(error));
  await page.setViewport({ width: 1280, height: 1400 });
  await page.goto(site);
  await awaitText(app, "remark", /answer appears/);
  const box = /** @type {DOMRect} */ (await page.$eval(hook("pad"), (pad) => pad.getBoundingClientRect().toJSON()));
  for (const stroke of JSON.parse(handwriting)) {
    for (const [i, [x, y]] of stroke.entries()) {
      await page.mouse.move(Math.round(box.x + x * box.width), Math.round(box.y + y * box.height));
      if (i === 0) await page.mouse.down();
    }
    await page.mouse.up();
  }
  await awaitText(app, "answer", /^27$/);
  console.log("pad:", await page.$eval(hook("pad"), (pad) => (pad.querySelector("canvas")?.hidden ? "ebiten" : "plain")));

  await page.click('header [href="#train"]');
  await awaitText(app, "status", /Press Train/);
  await page.click(hook("train"));
  await awaitText(app, "status", /^Trained/);
  await awaitText(app, "accuracy", /^9[5-9]/);
  await awaitText(app, "speed", /\d/);
  await page.evaluate(() => (location.hash = "#saved"));
  await awaitText(app, "score", /^9[5-9]/);
  await page.reload();
  await awaitText(app, "shelf", /Yours: run 1/);

  await page.goto(lesson);
  /** @type {(i: number) => Promise<import("puppeteer-core").Frame>} */
  const figure = async (i) => {
    const frame = await page.waitForFunction((i) => document.querySelectorAll("inkling-figure")[i].shadowRoot?.querySelector("iframe"), {}, i);
    return /** @type {import("puppeteer-core").ElementHandle<HTMLIFrameElement>} */ (frame).contentFrame();
  };
  const train = await figure(0), draw = await figure(1);
  await awaitText(train, "status", /Press Train/);
  await train.$eval(hook("train"), (button) => /** @type {HTMLElement} */ (button).click());
  await awaitText(train, "status", /^Trained/);
  await draw.$eval(hook("sample"), (button) => /** @type {HTMLElement} */ (button).click());
  await awaitText(draw, "answer", /^3$/);
  console.log("all done");
}

/**
 * Opens each panel of Inside, and then runs a sweep, the plane and the curve.
 * @param {string[]} args
 */
async function pictures([site, panels]) {
  const page = await browser.newPage(), frame = page.mainFrame();
  page.on("pageerror", (error) => console.log("error:", error));
  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(`${site}#inside`);
  await awaitText(frame, "remark", /answer appears/);
  await page.click(hook("sample"));
  for (const [name, content] of JSON.parse(panels)) {
    await page.evaluate((name) => (location.hash = `#inside?${name}`), name);
    await page.waitForSelector(content, { timeout: 60_000 });
  }
  await page.waitForFunction((diagram) => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector(`${diagram} canvas`));
    return canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data.some((byte) => byte > 0);
  }, {}, hook("diagram"));

  await page.evaluate(() => (location.hash = "#train?samples=1000&epochs=2&sweep=rate:0.00001,0.005"));
  await awaitText(frame, "outlook", /^2 runs/);
  await page.click(hook("train"));
  await awaitText(frame, "status", /^Best by validation: rate 0\.005/);

  await page.goto(`${site}embed.html?show=plane`);
  await page.locator(hook("play")).click();
  await awaitText(frame, "note", /learned every training point/);
  await page.goto(`${site}embed.html?show=curve`);
  await awaitText(frame, "play", /^Replay/);
  console.log("all done");
}

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const tasks = { evaluate, main: mainJob, pictures };

try {
  await tasks[task](args);
} finally {
  await browser.close();
}
