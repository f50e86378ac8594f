//! A registry type's package: its settings, its schema, and its binary in a zip of its own.

use std::error::Error;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::path::PathBuf;

use formwork::Asset;
use serde_json::Value;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use crate::lambda::binary::Binary;

pub(super) struct Package {
    pub binary: Binary,
    pub schema: Value,
    pub settings: Value,
}

impl Package {
    pub fn into_asset(self) -> Asset {
        let type_name = self.settings["typeName"].as_str().unwrap_or_default();
        Asset::built(format!("package of {type_name} with {}", self.binary.label()), move || self.build())
    }

    fn build(&self) -> Result<PathBuf, Box<dyn Error>> {
        let built = self.binary.build()?;
        let variant = BuildHasherDefault::<DefaultHasher>::default().hash_one((&self.schema, &self.settings));
        let folder = built.with_file_name(format!("package-{variant:016x}"));
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(".rpdk-config"), format!("{:#}\n", self.settings))?;
        fs::write(folder.join("schema.json"), format!("{:#}\n", self.schema))?;
        fs::write(folder.join(".cfn_metadata.json"), "{}\n")?;

        // A fixed time, or each build would register a new version. The package around it is compressed.
        let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
        let mut handler = ZipWriter::new(File::create(folder.join("handler.zip"))?);
        handler.start_file(
            "bootstrap",
            options.compression_method(CompressionMethod::Stored).unix_permissions(0o755),
        )?;
        io::copy(&mut File::open(built.join("bootstrap"))?, &mut handler)?;
        handler.finish()?;
        Ok(folder)
    }
}
