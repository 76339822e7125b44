#include "core/formats/source/fetch.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/sha256.h"
#include "core/base/wording.h"
#include "core/formats/source/download.h"

#include <QDir>

namespace ductus {
namespace {

bool isPublishedContent(const PublishedFile& file, const QByteArray& bytes)
{
    return sha256Of(bytes).toHex() == file.sha256;
}

/// The corpus without the files that are there already.
PublishedCorpus stillToFetch(PublishedCorpus corpus, const QDir& folder)
{
    std::erase_if(corpus.files, [&](const PublishedFile& file) {
        const QFileInfo present(folder.filePath(file.path));
        if (!present.exists() && !present.isSymLink())
            return false;
        if (present.isFile() && isPublishedContent(file, readBytes(present.filePath(), file.size + 1)))
            return true;
        throw Error({present.filePath()}, tr("This differs from the published file, and was left as it is."),
                    tr("Move it away, and try again."));
    });
    return corpus;
}

QUrl publishedFileAddress(const QString& folderAddress, const PublishedFile& file)
{
    QUrl address(folderAddress);
    if (!address.isValid() || address.host().isEmpty() ||
        (address.scheme() != "http" && address.scheme() != "https"))
        throw Error(tr("The mirror %1 is not a web address.").arg(inQuotes(folderAddress)),
                    tr("Give one that begins with https:// or http://."));
    const QString folder = address.path(QUrl::FullyEncoded);
    address.setPath(folder + (folder.endsWith('/') ? "" : "/") + file.path, QUrl::TolerantMode);
    return address;
}

} // namespace

qint64 PublishedCorpus::size() const
{
    qint64 total = 0;
    for (const PublishedFile& file : files)
        total += file.size;
    return total;
}

PublishedCorpus publishedGxg()
{
    const QString repository =
        "https://raw.githubusercontent.com/malvinanissim/gxg/a7b1b895ffcf7febd876f6c50cc916d9a4043740/Data";
    const QString mirror = qEnvironmentVariable("DUCTUS_MIRROR");
    return {
        "GxG",
        tr("GxG is the corpus of the EVALITA 2018 task by Dell’Orletta and Nissim, from "
           "github.com/malvinanissim/gxg. Cite them if you use it."),
        mirror.isEmpty() ? repository : mirror,
        {
            {"Training/GxG_Children.txt", 395982,
             "fca54439b406cdb130c054abe8901d7322606ef63af0080475ccac8b80933a87"},
            {"Training/GxG_Diary.txt", 509015,
             "3c3e25c0788a4af1f75b120c8fc4c87c5ca2e3b6de6cbec694e616bb6f94d952"},
            {"Training/GxG_Journalism.txt", 727203,
             "da8637fcb34b83b7891ea7363a79f5f2e4ac1c50774b6c822d213855eee59e7f"},
            {"Training/GxG_Twitter.txt", 1018326,
             "9d1414e002e102384d072fa495ad661622dc019538661317b108351cb87a6af0"},
            {"Training/GxG_YouTube.txt", 784688,
             "b27c9e8e03925bb0b98c0b2c15af89f83da64ae1802231c658af68ea987ed7c0"},
            {"Test/GxG_Children.txt", 294301,
             "f3c3509f39ce8aea7048ec9a1ad92a48b13f2700b09f2255d0ed25305b23eb8e"},
            {"Test/GxG_Diary.txt", 135612, "329e4c7e9aec20db589b6e805006be63adb6a9fe67ae93ff57ed95974a12e65e"},
            {"Test/GxG_Journalism.txt", 706642,
             "01c6c15ad86e97e619528750928a4c3b38f5b6d8a076c887a3da758e8e72db3a"},
            {"Test/GxG_Twitter.txt", 1006826,
             "4c5c8b50918d76f4794c5bc8bd1d830df3082d3fba2987582f9e0cc858471c93"},
            {"Test/GxG_YouTube.txt", 475568,
             "e5fa241b319d58780cb2a34c24ac18278701bc3b593a3df2404a85ebe102057c"},
            {"Gold/test_CH.gold", 1092, "8187a2cddbb6add16a8217102359b81539ce1f4dca1bd69d99beae8b63896206"},
            {"Gold/test_DI.gold", 361, "70689ed1e4ee6c9f85189175c1adbceb1aa6f1efa65481bf2a3883b52d0be2e1"},
            {"Gold/test_JO.gold", 1092, "eef8bc59114cee36fdd4e45bad7f775dc61ff202eed1f7f0feb52dd88ebb1ff8"},
            {"Gold/test_TW.gold", 40893, "e7b102b2cf2aa5a12c493116f6d5bfcd65cc754532b73018f5c3681178fd8c89"},
            {"Gold/test_YT.gold", 29693, "bbc20440853cbe4bbb97d32420825987ef8a2dab7f729a787dcf188c6e0ed50b"},
        }};
}

QString pan11Address()
{
    return "https://pan.webis.de/clef11/pan11-web/authorship-attribution.html";
}

QString pan11Credit()
{
    return tr("PAN 2011 is Argamon and Juola’s corpus of English e-mails.");
}

QStringList fetchCorpus(const PublishedCorpus& corpus, const QString& folder, const Job& job,
                        std::chrono::milliseconds patience)
{
    const QDir home(folder);
    const PublishedCorpus wanted = stillToFetch(corpus, home);
    const QString stage = tr("Downloading %1 (kB)").arg(corpus.title);
    qint64 verifiedBytes = 0;
    const auto report = [&](qint64 arrived) {
        job.report(stage, int((verifiedBytes + arrived) / 1024), int(wanted.size() / 1024));
    };

    QByteArrayList contents;
    for (const PublishedFile& file : wanted.files) {
        const QUrl address = publishedFileAddress(corpus.address, file);
        report(0);
        contents.append(download(address, {file.size, patience}, job, report));
        if (!isPublishedContent(file, contents.last()))
            throw Error({address.toDisplayString()},
                        tr("What arrived is not the published file: its SHA-256 differs."),
                        tr("Nothing was written. Try again, or from another network or mirror."));
        verifiedBytes += file.size;
    }

    QStringList written;
    for (int index = 0; index < sizeOf(contents); ++index) {
        const QString path = home.filePath(written.emplace_back(wanted.files[index].path));
        makeFolder(QFileInfo(path).path());
        writeFile(path, contents[index]);
    }
    return written;
}

} // namespace ductus
