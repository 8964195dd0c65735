//! The map document and the pipeline that turns it into heights and pixels.
