//! The typed boundary between the core and the page.
