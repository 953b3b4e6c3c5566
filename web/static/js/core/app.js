// What the page knows, and the one way to have it drawn again.

export const app = {
  session: null, // whether this device has joined, and whether it is the host computer
  catalogue: null, // the games, their options and their hands
  table: null, // the server's latest word on everything
  reviewed: null, // a game opened from the history
  link: "connecting", // or "live", "lost"
};

let draw = () => {};
let due = false;

export function drawWith(drawPage) {
  draw = drawPage;
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}

export const gameById = (id) => [app.reviewed, app.table?.game].find((game) => game?.id === id);
export const catalogued = (name) => app.catalogue.games.find((entry) => entry.id === name);

export function go(path) {
  location.hash = `#/${path}`;
}
