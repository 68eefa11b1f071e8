//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

use crate::ui::prelude::*;

/// 117 modules across, which leaves each about 0.4 mm on a small phone.
const DENSEST: u8 = 25;
/// The light margin that the standard asks for, in modules.
const QUIET: i32 = 4;

/// Nothing if the code would be too dense to scan from a screen.
pub fn qr_code(link: &str) -> Option<Block> {
    let data = [QrSegment::make_bytes(link.as_bytes())];
    let code = QrCode::encode_segments_advanced(&data, QrCodeEcc::Low, Version::MIN, Version::new(DENSEST), None, true)
        .ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        let mut run = 0;
        // One past the edge is light, and so ends the last run.
        for x in 0..=code.size() {
            if code.get_module(x, y) {
                run += 1;
            } else if run > 0 {
                path += &format!("M{x} {y}v1h-{run}v-1z");
                run = 0;
            }
        }
    }
    let side = code.size() + 2 * QUIET;
    let drawing = picture("", &format!("-{QUIET} -{QUIET} {side} {side}"), &format!(r#"<path d="{path}"/>"#));
    Some(block("share-qr").role("img", "QR code").add(drawing))
}
