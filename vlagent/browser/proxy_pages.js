// Tells the proxy what only a page can know: which writes no action caused, and which may still come.
// A page that tampers with this gains nothing, because a marked write needs approval like any other.
({ header, mark, horizonMs }) => {
  const INPUT_ECHO_MS = 250; // frameworks start their timers a moment after the event
  const FORM_LEAVES_MS = 1000; // a page is not told when a refused form's answer has come
  const edited = new Set();
  const pending = new Set(); // timers that an action set, and the requests that they began
  let lastInput = -Infinity;
  let running = null; // "heartbeat" or "late", inside such a timer's callback

  const [nativeFetch, nativeTimeout] = [fetch.bind(window), setTimeout.bind(window)];
  const wrap = (owner, name, around) => {
    owner[name] = new Proxy(owner[name], {
      apply: (native, self, args) => around((...passed) => Reflect.apply(native, self, passed), args, self),
    });
  };
  const runAs = (kind, callback) =>
    function (...args) {
      running = kind;
      try {
        return callback.apply(this, args);
      } finally {
        queueMicrotask(() => (running = null));
      }
    };
  const sinceInput = () => performance.now() - lastInput;
  const prompted = () => (running ? running === "late" : sinceInput() < INPUT_ECHO_MS);

  for (const type of ["pointerdown", "pointerup", "click", "keydown", "keyup", "input", "change", "focusout"]) {
    const note = (event) => {
      lastInput = performance.now();
      if (type === "input") edited.add(event.composedPath()[0]);
    };
    addEventListener(type, note, true);
  }

  wrap(window, "setTimeout", (native, [callback, delay, ...rest]) => {
    const late = typeof callback === "function" && prompted() && sinceInput() + (+delay || 0) <= horizonMs;
    if (!late) return native(callback, delay, ...rest);
    const fire = function (...args) {
      pending.delete(id);
      return callback.apply(this, args);
    };
    const id = native(runAs("late", fire), delay, ...rest);
    pending.add(id);
    return id;
  });
  wrap(window, "setInterval", (native, [callback, ...rest]) =>
    native(typeof callback === "function" && !prompted() ? runAs("heartbeat", callback) : callback, ...rest),
  );
  for (const name of ["clearTimeout", "clearInterval"]) {
    wrap(window, name, (native, [id]) => (pending.delete(id), native(id)));
  }
  const holdIfLate = (whenOver) => {
    if (running !== "late") return;
    const token = {};
    pending.add(token);
    whenOver(() => pending.delete(token));
  };
  addEventListener("formdata", () => holdIfLate((over) => nativeTimeout(over, FORM_LEAVES_MS)), true);
  window[Symbol.for("vlagent.lateTimers")] = () => pending.size;

  // An autosave looks like a heartbeat, except that it carries what was typed.
  const words = (text) => String(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const carriesInput = (body) => {
    const text = body instanceof FormData ? [...body.values()].join(" ") : String(body ?? "");
    const sent = new Set([...words(text), ...words([...new URLSearchParams(text).values()])]);
    return [...edited].some((control) => words(control.value ?? control.innerText).some((word) => sent.has(word)));
  };
  const isHeartbeat = (body) => running === "heartbeat" && !carriesInput(body);

  wrap(window, "fetch", (native, args) => {
    if (args[1]?.method && isHeartbeat(args[1].body)) {
      args = [new Request(...args)];
      args[0].headers.set(header, mark);
    }
    const response = native(...args);
    holdIfLate((over) => response.then(over, over));
    return response;
  });
  wrap(XMLHttpRequest.prototype, "send", (native, args, request) => {
    if (isHeartbeat(args[0])) request.setRequestHeader(header, mark);
    holdIfLate((over) => request.addEventListener("loadend", over));
    return native(...args);
  });
  // On the wire a beacon is like any other POST, so it goes as the equal fetch, marked.
  wrap(Navigator.prototype, "sendBeacon", (native, [url, body]) => {
    if (carriesInput(body)) return native(url, body);
    const mode = body instanceof Blob && body.type ? "cors" : "no-cors";
    const options = { method: "POST", body, mode, keepalive: true, credentials: "include" };
    nativeFetch(url, { ...options, headers: { [header]: mark } }).catch(() => {});
    return true;
  });
}
