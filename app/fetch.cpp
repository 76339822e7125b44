#include "core/formats/source/fetch.h"

#include "app/command.h"
#include "core/base/wording.h"

#include <QDir>
#include <QJsonArray>

namespace ductus {

void fetchCommand(const Arguments& arguments, Console& console)
{
    if (arguments.source == "pan11")
        throw Error(tr("Ductus cannot download PAN 2011."),
                    pan11Credit() + ' ' +
                        tr("Get it from %1, then open its folder or archive.").arg(pan11Address()));

    PublishedCorpus corpus = publishedGxg();
    if (!arguments.mirror.isEmpty())
        corpus.address = arguments.mirror;
    const QString folder = arguments.out.isEmpty() ? arguments.source : arguments.out;
    const QStringList downloaded = fetchCorpus(corpus, folder, console.job());

    QJsonArray files;
    for (const PublishedFile& file : corpus.files)
        files.append(QDir(folder).absoluteFilePath(file.path));
    const QString place = QDir(folder).absolutePath();
    console.addJson(
        {{"folder", place}, {"files", files}, {"downloaded", sizeOf(downloaded)}, {"credit", corpus.credit}});
    console.say(tr("%1 is in %2. Files downloaded: %3; already there: %4. Each has the expected SHA-256.")
                    .arg(corpus.title, place, formatCount(downloaded.size()),
                         formatCount(files.size() - downloaded.size())));
    console.say(corpus.credit);
}

} // namespace ductus
