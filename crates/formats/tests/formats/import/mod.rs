//! Height files and color ramps coming in.

mod files;
mod gdal;
mod grids;
mod mutations;
mod pictures;
mod placing;
mod ramps;
mod real_data;
mod scratch;
