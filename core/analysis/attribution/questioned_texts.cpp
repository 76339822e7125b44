#include "core/analysis/attribution/questioned_texts.h"

#include "core/base/sha256.h"
#include "core/base/wording.h"
#include "core/corpus/building.h"
#include "core/corpus/task_design.h"
#include "core/formats/mail/mail_messages.h"

#include <QFileInfo>

namespace ductus {

Selection unlabelledDocuments(const Corpus& corpus)
{
    return without(corpus.all(), labelled(corpus, corpus.all()));
}

Selection latestQuestioned(const Corpus& corpus)
{
    constexpr int most = 1000;
    const Selection unlabelled = unlabelledDocuments(corpus);
    return {unlabelled.end() - std::min(most, sizeOf(unlabelled)), unlabelled.end()};
}

QString shortNameOf(const Corpus& corpus, int document)
{
    const QString& id = corpus.ids[document];
    if (std::ranges::any_of(id, [](QChar each) { return each.isLetter(); }))
        return id;
    const QString file = corpus.column(attribute::file).valueOf(document);
    return file == id || file.endsWith('/' + id) ? file : corpus.key(document);
}

std::vector<QuestionedText> questionedDocuments(const Corpus& corpus, const Selection& documents,
                                                const Job& job)
{
    std::vector<QuestionedText> texts;
    for (const int document : documents) {
        job.throwIfCancelled();
        texts.push_back({corpus.key(document), shortNameOf(corpus, document), corpus.text(document), document});
    }
    return texts;
}

std::vector<QuestionedText> questionedFiles(const QStringList& paths, const DecodingOptions& options,
                                            std::vector<Warning>& warnings, const Job& job)
{
    std::vector<QuestionedText> texts;
    for (const QString& path : paths) {
        const QFileInfo info(path);
        if (!info.isFile())
            throw Error({path}, info.exists() ? tr("This is not a file.") : tr("There is no such file."),
                        tr("Give each questioned text as a file of its own."));
        const SourceFile file = identifiedFile(path, options, job);
        if (yields(file, FileDecoder::Rows))
            throw Error({path}, tr("This is a table, not a text."),
                        tr("Give each questioned text as a file of its own."));
        QStringList contents;
        if (holdsMail(file)) {
            for (const MailMessage& message : readMessages({file}, options.encoding, warnings, job))
                contents.append(message.text);
        } else {
            contents.append(decodeAsText(file, options, job));
        }
        const QString hash = sha256Of(file.bytes()).toHex();
        for (int index = 0; index < sizeOf(contents); ++index) {
            limitDocumentText(contents[index], {path});
            const QString number = contents.size() > 1 ? QString('#' + QString::number(index + 1)) : QString();
            texts.push_back({path + number, info.fileName() + number, contents[index], -1, hash});
        }
    }
    return texts;
}

} // namespace ductus
