// Tells when a document has stopped changing. What outlasts its time once is not waited for again.

const CHANGES_MS = 1000;
const TIMERS_MS = 500;
const BUSY_MS = 3000;
const BUSY = "[aria-busy=true], [role=progressbar]:not([aria-valuenow]), progress:indeterminate, [class*=spin], [class*=load], [class*=skeleton]";
const BUSY_CLASS = /(^|[\s_-])(spinner|spin|loading|loader|skeleton)($|[\s_-])/;
const BUSY_TEXT = "//body//text()[starts-with(normalize-space(), 'Loading') and string-length(normalize-space()) < 30]";
const MOVES = /transform|translate|scale|opacity|visibility|height|width|top|left|right|bottom|margin/i;

const restless = new WeakSet();
let standingTimers = 0;

// A sandbox without scripts runs no callback, not even a timer's, but an aborted task still rejects its promise.
const pause = (ms) => new Promise((resolve) => {
  setTimeout(resolve, ms);
  window.scheduler?.postTask?.(resolve, { delay: 2 * ms, signal: AbortSignal.timeout(ms) }).catch(resolve);
});
// Frames that are out of view get no animation frames.
const nextFrame = () => Promise.race([new Promise(requestAnimationFrame), pause(30)]);
const lateTimers = () => window[Symbol.for("vlagent.lateTimers")]?.() ?? 0; // kept by proxy/pages.js

function onChanges(callback) {
  const observer = new MutationObserver(callback);
  const shadows = (api.page?.records ?? []).map((record) => record.node.shadowRoot).filter(Boolean);
  for (const root of [document, ...shadows]) observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  return observer;
}

// Lazy pictures, number steppers and the lasting wrappers of content have such classes too.
const looksBusy = (node) =>
  BUSY_CLASS.test(attr(node, "class")) && !node.matches("img, input")
  && !node.querySelector("input, select, textarea, button, a[href], table") && !node.closest("[class*=spinner]:has(> input)");

function busyIndicators() {
  const found = [...document.querySelectorAll(BUSY)].filter((node) => node.matches("progress, [role=progressbar], [aria-busy=true]") || looksBusy(node));
  const texts = document.evaluate(BUSY_TEXT, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  for (let at = 0; at < texts.snapshotLength; at++) {
    const text = texts.snapshotItem(at);
    if (/^Loading(\s*|.*(\.\.\.|…))$/.test(text.data.trim())) found.push(text.parentElement);
  }
  return found.filter((node) =>
    !restless.has(node) && node.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    && !isEmpty(overlap(node.getBoundingClientRect(), viewport())));
}

// Animations that will end soon, and that move or reveal something.
function transitions() {
  return document.getAnimations().filter((animation) => {
    const left = animation.effect.getComputedTiming().endTime - animation.currentTime;
    const properties = () => animation.effect.getKeyframes().flatMap(Object.keys).join();
    return animation.playState === "running" && left < CHANGES_MS && !restless.has(animation.effect.target) && MOVES.test(properties());
  });
}

api.quiet = async () => {
  const start = performance.now();
  const changed = new Map();
  let lastChange = -Infinity;
  const observer = onChanges((mutations) => {
    for (const { target } of mutations) if (!restless.has(target)) changed.set(target, (lastChange = performance.now()));
  });
  for (;;) {
    await nextFrame();
    const now = performance.now();
    const waited = now - start;
    const moving = transitions();
    const busy = busyIndicators();
    if (waited > CHANGES_MS) {
      for (const [node, time] of changed) if (now - time < 100) restless.add(node);
      for (const animation of moving) restless.add(animation.effect.target);
    }
    if (waited > BUSY_MS) busy.forEach((node) => restless.add(node));
    const changing = waited <= CHANGES_MS && (now - lastChange < 40 || moving.length);
    const loading = waited <= BUSY_MS && (busy.length || document.readyState === "loading");
    const debouncing = waited <= TIMERS_MS && lateTimers() > standingTimers;
    if (!changing && !loading && !debouncing) break;
  }
  standingTimers = lateTimers();
  observer.disconnect();
  await window[Symbol.for("vlagent.messagesSeen")]?.(); // so that the gate knows them before the step ends
};

// Resolves at the next change to this document, or after `ms`.
api.nextChange = async (ms) => {
  let observer;
  await new Promise((resolve) => {
    observer = onChanges(resolve);
    pause(ms).then(resolve);
  });
  observer.disconnect();
  await nextFrame();
};
