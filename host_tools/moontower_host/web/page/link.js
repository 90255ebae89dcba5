// The WebSocket to `moontower play` or `watch`, which keeps trying for as long as the page is open.
// `moontower site` puts a file of its own in this one's place.

import { tr } from "./words.js";

const RETRY_MS = 1000;

/** Connects, and returns the function that sends a message. */
export function connect({ onNews, onLost }) {
  let socket;
  let command = "moontower play";

  function open() {
    socket = new WebSocket(`ws://${location.host}/socket`);
    socket.onmessage = (event) => {
      const news = JSON.parse(event.data);
      if (news.following) command = "moontower watch";
      onNews(news);
    };
    socket.onclose = () => {
      onLost(tr("The tower has gone quiet. Run “%(command)s” again.", { command }));
      setTimeout(open, RETRY_MS);
    };
  }

  open();
  // A press with no tower to hear it is dropped: it must not land on some later screen.
  return (message) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  };
}
