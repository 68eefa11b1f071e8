//! Meeting strangers.
