from engine.web.app import App
from engine.web.browser import BrowserStorage, element, now

App(element("mine-wrap"), BrowserStorage(), now).start()
