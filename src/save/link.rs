//! A character as text that fits in an address: `#/share/v1.<data>.<checksum>`. Nothing in it is trusted on the way in.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params},
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use super::Unreadable;
use crate::{campaign::share::Parcel, rules::check::Flaw};

/// The version of the link that this release writes.
pub const FORMAT: u32 = 1;
/// The largest link or file that is read, in bytes.
pub const SIZE_LIMIT: usize = 100_000;
/// The most that a link may unpack to, in bytes.
pub const UNPACKED_LIMIT: usize = 500_000;
const ROUTE: &str = "/share/v";
const CHECKSUM_DIGITS: usize = 8;
/// Room for the address before a link's data, and for the words of its file.
const MARGIN: usize = 2000;

/// Text that most characters repeat, as deflate's preset dictionary. It is part of format 1, and can never change.
const DICTIONARY: &[u8] = include_bytes!("link-dictionary.txt");

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLink {
    #[error("It is larger than the limit of 100 KB, or 500 KB unpacked.")]
    TooLarge,
    #[error("It is not a link to a Henchman character.")]
    Foreign,
    #[error("It looks like a whole campaign. Import it under Campaigns.")]
    Campaign,
    #[error("It comes from a newer version of Henchman (link format {0}). Update the app to open it.")]
    Newer(u32),
    #[error("It is cut short. Copy the whole link, or ask for the file.")]
    CutShort,
    #[error("It was altered on the way. Ask for it again.")]
    Altered,
    #[error("{0}")]
    Malformed(Unreadable),
    #[error("It holds something that cannot be right. {0}")]
    Flawed(Flaw),
}

/// The link for the app at `address`, which has no fragment.
pub fn write(address: &str, parcel: &Parcel) -> Result<String, BadLink> {
    let json = serde_json::to_string(parcel).expect("a parcel holds no map, so it always has a JSON form");
    let data = (json.len() <= UNPACKED_LIMIT).then(|| URL_SAFE_NO_PAD.encode(deflate(json.as_bytes())));
    let data = data.filter(|data| data.len() + MARGIN <= SIZE_LIMIT).ok_or(BadLink::TooLarge)?;
    Ok(format!("{address}#{ROUTE}{FORMAT}.{data}.{}", checksum(&data)))
}

/// A character file: the link, under a line that says what to do with it.
pub fn file(link: &str) -> String {
    format!("A Henchman character. Open this link, or choose this file under Share.\n\n{link}\n")
}

/// Finds a link in a file or a pasted message. Mail may have wrapped or quoted its lines.
pub fn read(text: &str) -> Result<Parcel, BadLink> {
    if text.trim_start_matches('\u{FEFF}').trim_start().starts_with('{') {
        return Err(BadLink::Campaign);
    }
    if text.len() > SIZE_LIMIT {
        return Err(BadLink::TooLarge);
    }
    let text = unwrapped(text);
    let (_, link) = text.rsplit_once(ROUTE).ok_or(BadLink::Foreign)?;
    let (version, rest) = link.split_once('.').ok_or(BadLink::CutShort)?;
    match version.parse() {
        Ok(FORMAT) => {}
        Ok(version) if version > FORMAT => return Err(BadLink::Newer(version)),
        _ => return Err(BadLink::Foreign),
    }
    let (data, rest) = rest.split_once('.').ok_or(BadLink::CutShort)?;
    if rest.get(..CHECKSUM_DIGITS).ok_or(BadLink::CutShort)? != checksum(data) {
        return Err(BadLink::Altered);
    }
    let json = inflate(&URL_SAFE_NO_PAD.decode(data).map_err(|_| BadLink::Altered)?)?;
    let json = str::from_utf8(&json).map_err(|_| BadLink::Altered)?;
    let parcel: Parcel = crate::json::read(json).map_err(|error| BadLink::Malformed(error.into()))?;
    parcel.checked().map_err(BadLink::Flawed)
}

/// Whether the text holds the start of a link, sound or not.
pub fn is_in(text: &str) -> bool {
    unwrapped(text).contains(ROUTE)
}

fn unwrapped(text: &str) -> String {
    text.replace(|c: char| !c.is_ascii_graphic() || c == '>', "")
}

fn checksum(data: &str) -> String {
    format!("{:08x}", crate::rules::text::checksum(data))
}

/// miniz_oxide takes no dictionary, so it compresses that first and its output for it is dropped.
fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut compressor = CompressorOxide::new(create_comp_flags_from_zip_params(9, 0, 0));
    let mut packed = Vec::new();
    for (part, flush) in [(DICTIONARY, TDEFLFlush::Sync), (bytes, TDEFLFlush::Finish)] {
        packed.clear();
        compress_to_output(&mut compressor, part, flush, |output| {
            packed.extend_from_slice(output);
            true
        });
    }
    packed
}

/// The dictionary goes in front as a stored block. Unpacking stops at the limit, however much more there is.
fn inflate(packed: &[u8]) -> Result<Vec<u8>, BadLink> {
    let length = DICTIONARY.len() as u16;
    let stream = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), DICTIONARY, packed].concat();
    match decompress_to_vec_with_limit(&stream, DICTIONARY.len() + UNPACKED_LIMIT) {
        Ok(mut bytes) => Ok(bytes.split_off(DICTIONARY.len())),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(BadLink::TooLarge),
        Err(_) => Err(BadLink::Altered),
    }
}
