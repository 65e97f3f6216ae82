"""Writes studio.jpg: the Objects view of a copy of First Contact. Needs Chromium on PATH."""

import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

OFFLINE = "--disable-background-networking --disable-component-update --disable-sync --disable-quic"

with TemporaryDirectory() as folder, sync_playwright() as playwright:
    settings = Path(folder, "pack.yaml")
    settings.write_text("name: My deck\nextends: first-contact\n", encoding="utf-8")
    command = [sys.executable, "-m", "generator", "studio", folder, "--no-browser", "--seed=7"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, ExitStack() as end:
        end.callback(server.terminate)
        chromium = shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE.split())
        page = browser.new_page(viewport={"width": 1366, "height": 900}, device_scale_factor=1.25)
        page.goto(server.stdout.readline().strip() + "#objects?id=pharaoh")
        expect(page.locator("#health")).to_have_text("No faults", timeout=120_000)
        expect(page.locator(".top")).to_contain_text("/100", timeout=120_000)
        page.wait_for_timeout(3000)
        page.evaluate("scrollTo(0, 0)")
        page.locator("#folder").evaluate("line => line.textContent = 'Saved in my-deck'")
        page.screenshot(path=Path(__file__).with_name("studio.jpg"), quality=85)
