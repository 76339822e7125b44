// CoNLL-U as a corpus: its comments are attributes, and its columns a layer.

#include "core/base/sha256.h"
#include "core/base/wording.h"
#include "core/corpus/layers.h"
#include "core/formats/decoders/conllu_alignment.h"
#include "core/formats/readers/file_names.h"
#include "core/formats/readers/format.h"
#include "core/formats/readers/table_files.h"
#include "core/formats/tables/assign_roles.h"

#include <QRegularExpression>

namespace ductus {
namespace {

using ConlluSentences = std::span<const Conllu::Sentence>;

/// The name of the attribute that a comment gives; empty if it gives none.
QString attributeOfComment(QString key)
{
    static const QRegularExpression prefix(R"(\A(?:newdoc[ _]|meta::))");
    static const QRegularExpression ofSentence(
        R"(\A(?:(?:text|translit|newpar|global)(?:[ _.\[].*)?|sent_id|newdoc|id|generator|udpipe_.*)\z)");
    return key.remove(prefix).contains(ofSentence) ? QString() : attributeNameFor(key);
}

/// The comments of a document's first sentence, unless a later one has another value.
QMap<QString, QString> attributesOfSentences(ConlluSentences sentences)
{
    QMap<QString, QString> attributes;
    for (const auto& [key, value] : sentences[0].comments.asKeyValueRange()) {
        const auto agrees = [name = key, first = value](const Conllu::Sentence& other) {
            return other.comments.value(name, first) == first;
        };
        if (const QString name = attributeOfComment(key);
            !name.isEmpty() && !value.isEmpty() && std::ranges::all_of(sentences, agrees))
            attributes[name] = value;
    }
    return attributes;
}

QString textOfSentence(const Conllu& file, const Conllu::Sentence& sentence)
{
    QString text = sentence.comments.value("text");
    if (text.isEmpty()) {
        for (int token = sentence.firstToken; token < sentence.endToken; ++token)
            text += file.tokens[token].form +
                    (token + 1 < sentence.endToken ? file.tokens[token].spaceAfter : QString());
    }
    if (const TokenFit fit = fitTokens(file, sentence.firstToken, sentence.endToken, text);
        !fit.isWhole || fit.endToken < sentence.endToken)
        throw misfitError(file, fit, sentence.endToken, text, tr("the sentence’s “# text”"),
                          tr("Make them agree, or remove that comment."));
    return text;
}

QString textOfSentences(const Conllu& file, ConlluSentences sentences)
{
    QString text;
    for (const Conllu::Sentence& sentence : sentences) {
        if (&sentence != sentences.data()) {
            const QString& space = file.tokens[sentence.firstToken - 1].spaceAfter;
            text += sentence.opens("newpar") && !space.contains('\n') ? QStringLiteral("\n\n") : space;
        }
        text += textOfSentence(file, sentence);
    }
    return text;
}

class ConlluCorpusReader {
public:
    ConlluCorpusReader(const SourceFiles& files, const Job& job) : m_files(files), m_job(job) {}

    Corpus read() &&
    {
        refuseColumnRoles(m_files.options.roles, m_files.documents[0].path);
        QStringList paths;
        for (const SourceFile& source : m_files.documents)
            paths.append(source.relativePath);
        const auto names = authorsAndTitlesIn(paths);
        for (int index = 0; index < paths.size(); ++index)
            readFile(m_files.documents[index], names.empty() ? QString() : names[index].first);
        const LayerPtr layer = std::move(m_layer).finish("conllu", listed(paths, 3));

        Corpus corpus = assignRoles(m_documents, m_files.options.roles, {}, m_job);
        corpus.layers = {layer};
        // The same texts with other layers must not share a study's runs.
        Sha256 hash;
        hash.add(corpus.hash.toUtf8());
        for (const QByteArray& bytes : layer->content(m_job).save())
            hash.add(bytes);
        corpus.hash = hash.result().toHex();
        return corpus;
    }

private:
    /// Documents begin at "# newdoc". Without one, a file among several is a document, unless it is a set or
    /// its sentences have labels of their own; and else each sentence is.
    void readFile(const SourceFile& source, const QString& author)
    {
        const Conllu file = parseConllu(source, m_files.options.encoding, m_job);
        const ConlluSentences all = file.sentences;
        const auto opensDocument = [](const Conllu::Sentence& sentence) { return sentence.opens("newdoc"); };
        const bool isOfSentences =
            std::ranges::none_of(all, opensDocument) &&
            (m_files.documents.size() == 1 ||
             !setOfFile({.relativePath = source.relativePath.section('/', -1)}).isEmpty() ||
             (all.size() > 1 && !attributesOfSentences(all.last(1)).isEmpty()));
        for (auto first = all.begin(); first != all.end();) {
            m_job.throwIfCancelled();
            const ConlluSentences own(first, isOfSentences ? first + 1
                                                           : std::find_if(first + 1, all.end(), opensDocument));
            first += sizeOf(own);
            Document document{own[0].comments.value(isOfSentences ? "sent_id" : "newdoc id"),
                              textOfSentences(file, own),
                              attributesOfSentences(own),
                              {source.path, own[0].line}};
            if (document.id.isEmpty())
                document.id = own.size() == all.size()
                                  ? textFileStem(source.relativePath.section('/', -1)).remove(".conllu")
                                  : QString::number(m_documents.size() + 1);
            document.attributes[attribute::file] = source.relativePath;
            document.attributes[attribute::set] = setOfFile(source);
            if (const QString folder = source.relativePath.section('/', -2, -2);
                source.relativePath.contains('/') && setOfFile({.relativePath = folder}).isEmpty())
                document.attributes["folder"] = folder;
            else if (!author.isEmpty() && !isOfSentences && own.size() == all.size() &&
                     !document.attributes.contains(attribute::author))
                document.attributes[attribute::author] = author;
            m_layer.add(sizeOf(m_documents),
                        fitTokens(file, own[0].firstToken, own.back().endToken, document.text).words);
            m_documents.push_back(std::move(document));
        }
    }

    const SourceFiles& m_files;
    const Job& m_job;
    std::vector<Document> m_documents;
    LayerBuilder m_layer;
};

/// Beside a table or as many texts, they are those documents' layers and not the corpus.
std::vector<FileUse> classifyConlluFiles(const std::vector<SourceFile>& files, const ReadOptions& options)
{
    std::vector<FileUse> uses;
    for (const SourceFile& file : files)
        uses.push_back(looksLikeConllu(file) ? FileUse::Documents : FileUse::None);
    const auto count = std::ranges::count(uses, FileUse::Documents);
    if (count == 0 || !options.layout.format.isEmpty())
        return uses;
    const auto isOther = [](auto kind) {
        return [kind](const SourceFile& file) { return !looksLikeConllu(file) && kind(file); };
    };
    if (std::ranges::any_of(files, isOther(isNamedAsTable)) ||
        std::ranges::count_if(files, isOther(mayBeADocument)) >= std::max<qint64>(2, count))
        std::ranges::fill(uses, FileUse::None);
    return uses;
}

} // namespace

Format conlluFormat()
{
    return {
        .name = "conllu",
        .title = "CoNLL-U",
        .read = [](const SourceFiles& files, const Job& job) { return ConlluCorpusReader(files, job).read(); },
        .classifyFiles = classifyConlluFiles,
        .conventions = {.hasFreeAttributes = true}};
}

} // namespace ductus
