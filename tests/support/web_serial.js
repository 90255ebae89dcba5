// A stand-in for navigator.serial, with the errors that the Web Serial specification names.
// Its one port leads through a WebSocket to whatever web_serial.py has plugged in.

window.cable = {
  address: null,
  listed: true, // the chooser has a port to offer
  busy: false,
  open: false,
  carried: 0, // bytes, both ways
  pullAt: Infinity, // the cable comes out once it has carried so many
  filters: null,
  present: true, // a board is plugged in
  granted: null, // its port, once chosen. One that comes back after a pull is a new port
};

class Port {
  connected = true;
  #socket;
  #ready = false;
  #in;

  async open({ baudRate }) {
    if (!baudRate) throw new TypeError("baudRate is required");
    if (cable.open) throw new DOMException("The port is already open.", "InvalidStateError");
    if (cable.busy || !this.connected) throw new DOMException("Failed to open", "NetworkError");
    const socket = (this.#socket = new WebSocket(cable.address));
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => this.#carry(new Uint8Array(data), (part) => this.#hear(part));
    socket.onclose = () => this.#pull();
    this.readable = new ReadableStream({ start: (controller) => (this.#in = controller) });
    this.writable = new WritableStream({
      write: (data) => {
        this.#carry(data, (part) => socket.send(part));
        if (!this.connected) throw new DOMException("The device has been lost.", "NetworkError");
      },
    });
    await new Promise((opened) => (socket.onopen = opened));
    [this.#ready, cable.open] = [false, true];
  }

  async setSignals({ dataTerminalReady }) {
    this.#ready = dataTerminalReady;
  }

  async close() {
    if (this.readable.locked || this.writable.locked) throw new TypeError("A stream is locked.");
    if (this.#socket.readyState !== WebSocket.CLOSED) {
      await new Promise((closed) => ((this.#socket.onclose = closed), this.#socket.close()));
    }
    cable.open = false;
  }

  #hear(bytes) {
    try {
      if (this.#ready) this.#in.enqueue(bytes); // a Pico says nothing without DTR
    } catch {
      // The page has stopped reading.
    }
  }

  #carry(bytes, deliver) {
    if (!this.connected) return;
    const part = bytes.slice(0, cable.pullAt - cable.carried);
    cable.carried += part.length;
    if (part.length) deliver(part);
    if (part.length < bytes.length) this.#pull();
  }

  #pull() {
    this.connected = false;
    this.#in.error(new DOMException("The device has been lost.", "NetworkError"));
  }
}

Object.defineProperty(navigator, "serial", {
  configurable: true,
  value: {
    async requestPort({ filters }) {
      if (!navigator.userActivation.isActive) throw new DOMException("", "SecurityError");
      cable.filters = filters;
      if (!cable.listed) throw new DOMException("No port selected by the user.", "NotFoundError");
      sessionStorage.granted = "yes";
      return (cable.granted = new Port());
    },
    async getPorts() {
      if (!sessionStorage.granted || !cable.present) return [];
      if (!cable.granted?.connected) cable.granted = new Port();
      return [cable.granted];
    },
  },
});
