"""The two browsers that the tests of the pages run in."""

import os
import shutil

import pytest
from selenium import webdriver


@pytest.fixture(scope="session", params=["chromium", "firefox"])
def browser(request):
    if request.param == "firefox":
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr")
        options.add_argument("-headless")
        driver = webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))
    else:
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        flags = ["--headless", "--disable-background-networking", "--disable-component-update"]
        for flag in flags + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        driver = webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))
    yield driver
    driver.quit()
