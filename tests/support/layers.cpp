#include "tests/support/layers.h"

#include "core/formats/layers/read_layer.h"
#include "tests/support/temp_folder.h"

#include <QRegularExpression>

namespace ductus {

Corpus withInventedLayers(Corpus corpus)
{
    LayerBuilder words;
    LayerBuilder vectors;
    for (const int document : corpus.all()) {
        const QString text = corpus.text(document);
        ValueCodes codes;
        std::vector<LayerWord> found;
        std::vector<float> vector(70);
        for (const Token& token : tokenise(text)) {
            const QString word = token.in(text).toString();
            const QString tag = "T" + QString::number(int(token.kind));
            found.push_back(
                {token,
                 sizeOf(found) / 2 - 1,
                 {codes.codeOf(word.left(4)), codes.codeOf(tag), codes.codeOf(tag + word.right(1)),
                  codes.codeOf("Case=" + QString::number(int(word[0].isUpper()))), codes.codeOf("r" + tag),
                  codes.codeOf(token.kind == TokenKind::Word ? QString() : QString("B-" + tag))}});
            vector[int(token.kind)] += 1;
        }
        words.add(document, {codes.values(), found});
        vectors.add(document, vector);
    }
    corpus.layers = {std::move(words).finish("words", "words.conllu"),
                     std::move(vectors).finish("vectors", "vectors.npy")};
    return corpus;
}

QByteArray conlluOf(const QByteArrayList& words)
{
    QByteArray sentence;
    for (int number = 0; const QByteArray& word : words) {
        QByteArrayList cells = word.split(' ');
        if (!QString(cells[0]).contains(QRegularExpression(R"(^\d-\d$)")))
            cells.prepend(QByteArray::number(++number));
        while (cells.size() < 10)
            cells.append("_");
        sentence += cells.join('\t') + '\n';
    }
    return sentence + '\n';
}

QByteArray npyOf(const QByteArray& type, const QByteArray& shape, const QByteArray& numbers, bool byColumn)
{
    const QByteArray header = "{'descr': '" + type + "', 'fortran_order': " + (byColumn ? "True" : "False") +
                              ", 'shape': (" + shape + "), }";
    return QByteArray("\x93NUMPY\x01\x00\x76\x00", 10) + header.leftJustified(0x75) + '\n' + numbers;
}

LayerPtr layerFrom(const Corpus& corpus, const QString& fileName, const QByteArray& bytes)
{
    const TempFolder folder;
    std::vector<Warning> warnings;
    return readLayer(corpus, {{folder.write(fileName, bytes)}, {}, corpus.all()}, warnings, Job());
}

QStringList wordsWith(const Corpus& corpus, const Layer& layer, int document, WordField field)
{
    const LayeredText layered = layer.wordsOf(document, Job());
    QStringList words;
    for (const LayerWord& word : layered.words)
        words.append(QString(word.span.in(corpus.text(document)).toString() + ' ' + layered.value(word, field))
                         .trimmed());
    return words;
}

} // namespace ductus
