// What the app's tabs tell each other: that the store has changed, which networks each
// is training, and which network was chosen last.

const channel = new BroadcastChannel("inkling");

/** Tells other tabs that the store has changed. */
export const announceChange = () => channel.postMessage(null);

/** @type {() => void} */
let hear = () => {};
channel.onmessage = () => hear();

/**
 * Sets the function that hears of other tabs' changes, and of the ends of their claims.
 * @param {() => void} listener
 */
export function onChange(listener) {
  hear = listener;
}

// A claim is a Web Lock, which the browser releases however the tab ends. A page that is
// not served securely has no locks, and so makes no claims.

const lockPrefix = "inkling-training ";
const thisTab = String(Math.random());

/** How to end each of this tab's claims, by key. @type {Map<string, () => void>} */
const claims = new Map();

/** The locks of other tabs whose release this one waits for. @type {Set<string>} */
const awaited = new Set();

/**
 * Claims just these networks.
 * @param {string[]} keys
 */
export async function claim(keys) {
  for (const [key, end] of claims) {
    if (keys.includes(key)) continue;
    claims.delete(key);
    end();
  }
  for (const key of keys.filter((key) => !claims.has(key))) {
    await new Promise((granted, refused) => {
      const hold = () => new Promise((end) => granted(claims.set(key, () => end(null))));
      navigator.locks.request(`${lockPrefix}${key} ${thisTab}`, hold).catch(refused);
    });
  }
}

/** Returns the keys of the networks that other tabs have claimed. */
export async function claimedElsewhere() {
  const { held = [] } = (await navigator.locks?.query().catch(() => {})) ?? {};
  const keys = [];
  for (const { name = "", mode } of held) {
    const [key, tab] = name.slice(lockPrefix.length).split(" ");
    if (!name.startsWith(lockPrefix) || mode !== "exclusive" || tab === thisTab) continue;
    keys.push(key);
    if (awaited.has(name)) continue;
    awaited.add(name);
    navigator.locks.request(name, { mode: "shared" }, () => {
      awaited.delete(name);
      hear();
    });
  }
  return keys;
}

const chosenItem = "inkling-model";

/** Returns the key of this tab's network. A new tab takes the one that any tab chose last. */
export function chosenKey() {
  try {
    const key = sessionStorage.getItem(chosenItem) ?? localStorage.getItem(chosenItem) ?? "";
    sessionStorage.setItem(chosenItem, key);
    return key;
  } catch {
    return ""; // these can be blocked where IndexedDB is not
  }
}

/** @param {string} key */
export function choose(key) {
  sessionStorage.setItem(chosenItem, key);
  localStorage.setItem(chosenItem, key);
}
