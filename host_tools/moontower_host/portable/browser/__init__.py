"""What the site's JavaScript calls. These run in the browser alone."""
