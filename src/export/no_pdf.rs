//! Stands in for `pdf` in the web page's first module. To so much as name printpdf would link much of it.

use crate::{
    Progress, Result,
    sheet::{Duplex, Page},
};

pub struct Metadata<'a> {
    pub title: &'a str,
    pub credit: Option<&'a str>,
    pub duplex: Option<Duplex>,
}

pub fn pdf(_: &[Page], _: &Metadata, _: &dyn Progress) -> Result<Vec<u8>> {
    unreachable!("downloads are beyond the sample")
}
