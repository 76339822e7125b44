#include "core/formats/readers/read_corpus.h"
#include "core/formats/source/archive.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

#include <archive.h>
#include <archive_entry.h>

namespace ductus {
namespace {

using PackedFiles = QMap<QString, QByteArray>;

/// Written by libarchive, in the format that the name's ending gives; ".gz" alone compresses one file.
QString packedAs(const TempFolder& folder, const QString& name, const PackedFiles& files)
{
    QString path = folder.path(name);
    archive* writer = archive_write_new();
    if (archive_write_set_format_filter_by_ext(writer, qUtf8Printable(name)) != ARCHIVE_OK) {
        archive_write_free(std::exchange(writer, archive_write_new()));
        archive_write_set_format_raw(writer);
        archive_write_add_filter_gzip(writer);
    }
    archive_write_open_filename(writer, qUtf8Printable(path));
    for (const auto& [member, bytes] : files.asKeyValueRange()) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, qUtf8Printable(member));
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, bytes.size());
        archive_write_header(writer, entry);
        archive_write_data(writer, bytes.constData(), bytes.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return path;
}

PackedFiles filesToPack(const TempFolder& folder, const QString& prefix)
{
    PackedFiles files{{"__MACOSX/._a", "x"}, {prefix + ".DS_Store", "x"}};
    for (const QString& name : folder.files())
        files[prefix + name] = folder.read(name);
    return files;
}

TEST(Archives, GiveTheSameCorpusAsTheirFolder)
{
    const TempFolder gxg;
    writeGxgCorpus(gxg);
    const TempFolder texts;
    for (const char* name : {"Чехов/чайка.txt", "Чехов/2.txt", "漱石/こころ.txt"})
        texts.write(name, name);
    const TempFolder tables;
    tables.write("train.csv", "text,label\na,x\nb,y\n");
    tables.write("test.csv", "text,label\nc,x\n");
    for (const TempFolder* folder : {&gxg, &texts, &tables}) {
        const CorpusPtr loose = corpusAt(folder->path());
        for (const char* name : {"a.zip", "a.tar", "a.tar.gz", "a.tar.bz2", "a.tar.xz"}) {
            for (const char* prefix : {"", "./", "corpus/"}) {
                const TempFolder home;
                const CorpusPtr packed = corpusAt(packedAs(home, name, filesToPack(*folder, prefix)));
                EXPECT_EQ(packed->hash, loose->hash) << name << ' ' << prefix;
                EXPECT_EQ(packed->warnings.size(), loose->warnings.size());
                EXPECT_EQ(home.files().size(), 1);
            }
        }
    }
    const TempFolder compressed;
    for (const QString& name : tables.files())
        packedAs(compressed, name + ".gz", {{name, tables.read(name)}});
    EXPECT_EQ(corpusAt(compressed.path())->hash, corpusAt(tables.path())->hash);
    EXPECT_EQ(corpusAt(compressed.path("train.csv.gz"))->hash, corpusAt(tables.path("train.csv"))->hash);
}

TEST(Archives, NameTheMemberAndLineOfAnError)
{
    const TempFolder folder;
    const QString path = packedAs(folder, "a.zip", {{"data.csv", "text,label\na,x\nb\xFF,y\n"}});
    EXPECT_TRUE(failsAt({"a.zip/data.csv", 3}, "name its encoding", [&] { corpusAt(path); }));
}

TEST(Archives, ThatAreCutShortAreRefused)
{
    const TempFolder gxg;
    writeGxgCorpus(gxg);
    const TempFolder folder;
    for (const QString name : {"a.zip", "a.tar.gz"}) {
        packedAs(folder, name, filesToPack(gxg, {}));
        const QString cut = folder.write(name, folder.read(name).left(2000));
        EXPECT_TRUE(failsAt({name}, "damaged", [&] { corpusAt(cut); }));
    }
}

TEST(Archives, MayBeNestedUpToALimit)
{
    const TempFolder folder;
    QString path = packedAs(folder, "a.zip", {{"data.csv", "text,label\na,x\n"}});
    for (int depth = 1; depth <= 4; ++depth) {
        EXPECT_EQ(corpusAt(path)->key(0), "data.csv#1");
        path = packedAs(folder, "a.zip", {{"inner.zip", folder.read("a.zip")}});
    }
    EXPECT_TRUE(failsWith("nested deeper", [&] { corpusAt(path); }));
}

TEST(Archives, ThatExpandTooFarAreRefused)
{
    const TempFolder folder;
    for (const char* name : {"a.zip", "a.txt.gz"}) {
        const SourceFile file{packedAs(folder, name, {{"a.txt", QByteArray(2 << 20, 'a')}}), name};
        ArchiveBudget nearlySpent{.expandedBytes = 255 << 20};
        EXPECT_TRUE(failsWith("limit of 256 MB", [&] { readArchive(file, nearlySpent, Job()); }));
    }
}

} // namespace
} // namespace ductus
