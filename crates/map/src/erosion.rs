//! Settings of erosion, rivers and lakes.

use super::settings::settings;

settings! {
    /// # Erosion
    pub struct Erosion {
        /// # Amount
        /// How long rain has worn the land into valleys and ridges.
        #[schemars(range(min = 0.0, max = 1.0), extend("x-primary" = true))]
        amount: f64 = 0.0,
        /// # Rock hardness
        /// Hard rock stands steeper and keeps more of its shape.
        #[schemars(range(min = 0.0, max = 1.0))]
        hardness: f64 = 0.5,
        /// # Valley width
        /// How much sediment settles into flat valley floors and fans.
        #[schemars(range(min = 0.0, max = 1.0))]
        valley_width: f64 = 0.5,
        /// # Talus
        /// How much loose rock slides down and softens the slopes.
        #[schemars(range(min = 0.0, max = 1.0))]
        talus: f64 = 0.5,
        /// # Drowned valleys
        /// How far below the sea rivers have cut. The sea floods those valleys as bays and fjords.
        #[schemars(range(min = 0.0, max = 1.0))]
        drowning: f64 = 0.3,
        /// The revision of the method. A map keeps the one that it was made with.
        #[schemars(range(min = 1, max = Erosion::NEWEST_REVISION), extend("x-hidden" = true))]
        revision: u32 = 1,
    }
}

impl Erosion {
    pub const NEWEST_REVISION: u32 = 1;
}

settings! {
    /// # Water
    pub struct Water {
        /// # Rivers
        /// From none, through the few largest, to every brook.
        #[schemars(range(min = 0.0, max = 1.0), extend("x-primary" = true))]
        rivers: f64 = 0.0,
        /// # Lakes
        /// From none, through the few largest basins, to every pond. A river always fills the deep hollows on its way.
        #[schemars(range(min = 0.0, max = 1.0), extend("x-primary" = true))]
        lakes: f64 = 0.0,
    }
}
