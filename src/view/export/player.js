'use strict';

// Shows one frame at a time. Without this script the page is the sheet of frames, as it is in print.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function part(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${id}`);
  return element;
}

const pictures = [...document.querySelectorAll('template')];
const stage = part('stage', HTMLElement);
const slider = part('slider', HTMLInputElement);
const toggle = part('toggle', HTMLButtonElement);
const last = pictures.length - 1;
let shown = 0;
/** @type {number | undefined} */
let timer;

/**
 * @param {number} index
 * @param {boolean} goesOn whether to play on from there
 */
function show(index, goesOn) {
  shown = Math.max(0, Math.min(last, index));
  stage.replaceChildren(pictures[shown].content.cloneNode(true));
  slider.value = String(shown);
  window.clearTimeout(timer);
  const delay = Number(pictures[shown].dataset.delay);
  timer = goesOn && shown < last ? window.setTimeout(() => show(shown + 1, true), delay) : undefined;
  toggle.textContent = String(timer === undefined ? toggle.dataset.play : toggle.dataset.pause);
}

function playOrPause() {
  show(shown === last ? 0 : shown, timer === undefined);
}

const back = () => show(shown - 1, false);
const on = () => show(shown + 1, false);

/** @type {Record<string, () => void>} */
const keys = {
  ' ': playOrPause,
  ArrowLeft: back,
  ArrowRight: on,
  PageUp: back,
  PageDown: on,
  Home: () => show(0, false),
  End: () => show(last, false),
};

document.addEventListener('keydown', (event) => {
  const action = event.altKey || event.ctrlKey || event.metaKey ? undefined : keys[event.key];
  if (action) {
    // The browser would also scroll, or press the button that has the focus.
    event.preventDefault();
    action();
  }
});
document.addEventListener('keyup', (event) => event.key === ' ' && event.preventDefault());
toggle.addEventListener('click', playOrPause);
slider.addEventListener('input', () => show(Number(slider.value), false));
part('back', HTMLButtonElement).addEventListener('click', back);
part('on', HTMLButtonElement).addEventListener('click', on);
part('print', HTMLButtonElement).addEventListener('click', () => window.print());

document.body.classList.add('live');
show(0, false);
