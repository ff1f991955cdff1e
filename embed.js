// <surefoot-game>: the game in an iframe that fits its content.
// The block keeps these names out of the post's global scope.
{
  const PAGE = new URL(".", document.currentScript.src).href;
  // The address's parameters, as in engine/play/address.py.
  const NAMES = `link position cut board solve daily learn drill puzzle editor game level width height mines density deal
    logic first seed task prompt beat theme embed runtime view accent lang`.split(/\s+/);
  const EVENTS = ["start", "mark", "end", "move", "task"];
  const STYLE = ":host{display:block}:host([hidden]){display:none}iframe{display:block;width:100%;border:0;border-radius:8px}";
  const FIRST_HEIGHT = "480px";

  class SurefootGame extends HTMLElement {
    static observedAttributes = NAMES;
    #frame = document.createElement("iframe");
    #nearby = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && this.#load(), { rootMargin: "400px" });
    #shown = "";

    constructor() {
      super();
      const style = new CSSStyleSheet(); // a post's Content-Security-Policy may forbid a <style>
      style.replaceSync(STYLE);
      this.#frame.name = "surefoot-game"; // by which the page knows to report here
      this.#frame.allow = "clipboard-write"; // for Share's Copy
      this.#frame.style.height = FIRST_HEIGHT;
      this.attachShadow({ mode: "open" }).append(this.#frame);
      this.shadowRoot.adoptedStyleSheets = [style];
    }

    connectedCallback() {
      this.#frame.title = this.title || "Minesweeper";
      addEventListener("message", this.#receive);
      this.#nearby.observe(this);
    }

    disconnectedCallback() {
      removeEventListener("message", this.#receive);
      this.#nearby.disconnect();
      this.#frame.removeAttribute("src");
      this.#shown = "";
    }

    attributeChangedCallback() {
      // In a microtask, so that attributes set together load one game.
      queueMicrotask(() => this.#shown && this.#load());
    }

    #load() {
      const given = NAMES.filter((name) => this.hasAttribute(name)).map((name) => [name, this.getAttribute(name)]);
      const address = `${PAGE}#${new URLSearchParams([["embed", ""], ...given])}`;
      this.#nearby.disconnect();
      // Only the fragment differs, so the runtime stays loaded. `replace` leaves the post's Back button alone.
      if (!this.#shown) this.#frame.src = address;
      else if (address !== this.#shown) this.#frame.contentWindow.location.replace(address);
      this.#shown = address;
    }

    #receive = ({ source, origin, data }) => {
      if (source !== this.#frame.contentWindow || ![new URL(PAGE).origin, "null"].includes(origin)) return;
      const { surefoot: name, detail } = data ?? {};
      if (name === "height" && detail > 0) this.#frame.style.height = `${detail}px`;
      if (name === "title") this.#frame.title = this.title || detail;
      if (EVENTS.includes(name)) this.dispatchEvent(new CustomEvent(`surefoot:${name}`, { bubbles: true, detail }));
    };
  }

  if (!customElements.get("surefoot-game")) customElements.define("surefoot-game", SurefootGame);
}
