"""The page, and the local server that `moontower play` shows it from."""
