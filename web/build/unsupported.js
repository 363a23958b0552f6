// Runs before each page, in any browser however old, so it keeps to the JavaScript of 2009.
// The build sets SENTENCES, by language.
function isSupported() {
  try {
    return (
      // Safari 16.4
      /(?<=a)b/.test("ab") &&
      // Chrome 111
      CSS.supports("color", "color-mix(in srgb, red, blue)") &&
      // Firefox 121
      CSS.supports("selector(:has(a))")
    );
  } catch (_) {
    return false;
  }
}

function say(language) {
  var line = document.body.appendChild(document.createElement("p"));
  line.lang = language;
  line.textContent = SENTENCES[language];
  line.style.cssText = "margin: 1em; padding: 1em; background: #fff; color: #000; font: 20px/1.4 sans-serif";
}

if (!isSupported()) {
  document.documentElement.setAttribute("data-unsupported", "");
  Object.keys(SENTENCES).forEach(say);
}
