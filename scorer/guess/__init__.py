"""Works out whose each throw was, when nobody says who stood. Pure functions: no clock, no store and no camera."""
