//! Height files and color ramps coming in.

mod damaged;
mod files;
mod gdal;
mod grids;
mod pictures;
mod placing;
mod ramps;
mod real_data;
mod scratch;
