"""Phone-sized screenshots of simcord's likeness of Discord's client. They need Chromium."""

import shutil
from functools import partialmethod

from PIL import Image, ImageChops
from playwright.async_api import BrowserType

WIDTH, HEIGHT = 390, 844
_TALL, _COMPOSER, _MARGIN = 2400, 70, 12

# simcord would launch Playwright's own browser, which cannot be downloaded everywhere.
BrowserType.launch = partialmethod(
    BrowserType.launch,
    executable_path=shutil.which("chromium"),
    args=["--disable-background-networking", "--disable-component-update", "--disable-sync"],
)


async def screenshot(world, viewer, path, *, channel=None, height=HEIGHT):
    """The foot of a channel, as one member sees it."""
    # The simulator scrolls to the top of a long message, where a phone would show its foot.
    preview = world.env.preview(
        channel or world.channel,
        viewers=[viewer],
        layout="channel",
        display="fixed",
        width=WIDTH,
        height=_TALL,
    )
    async with preview as page:
        await page.screenshot(path, mode="viewport")
    image = Image.open(path).convert("RGB").crop((0, 0, WIDTH, _TALL - _COMPOSER))
    blank = Image.new("RGB", image.size, image.getpixel((1, image.height - 1)))
    foot = min(image.height, ImageChops.difference(image, blank).getbbox()[3] + _MARGIN)
    image.crop((0, max(0, foot - height), WIDTH, foot)).save(path, optimize=True)
