// 64-bit floats. For each curve: the numbers of epochs and of held-out documents, the kept epoch, three numbers
// for each epoch, and the documents.
#include "core/study/stored_curves.h"

#include "core/base/named_blobs.h"
#include "core/base/numbers.h"

namespace ductus {

QByteArray storedCurves(const LearningCurves& curves)
{
    std::vector<double> numbers;
    for (const LearningCurve& curve : curves) {
        for (const int count : {sizeOf(curve.epochs), sizeOf(curve.heldOut), curve.keptEpoch})
            numbers.push_back(count);
        for (const LearningCurve::Epoch& epoch : curve.epochs)
            numbers.insert(numbers.end(), {epoch.trainingLoss, epoch.heldOutLoss, epoch.heldOutAccuracy});
        numbers.insert(numbers.end(), curve.heldOut.begin(), curve.heldOut.end());
    }
    return copiedBytesOf(numbers);
}

LearningCurves curvesFrom(const QByteArray& bytes, int documentCount)
{
    const std::vector<double> numbers = arrayFrom<double>(bytes);
    std::size_t position = 0;
    const auto next = [&] {
        requireIntact(position < numbers.size());
        return numbers[position++];
    };
    const auto nextBelow = [&](int bound) {
        const double number = next();
        requireIntact(number >= 0 && number < bound);
        return int(number);
    };
    LearningCurves curves;
    while (position < numbers.size()) {
        LearningCurve& curve = curves.emplace_back();
        curve.epochs.resize(nextBelow(sizeOf(numbers)));
        curve.heldOut.resize(nextBelow(sizeOf(numbers)));
        curve.keptEpoch = nextBelow(sizeOf(curve.epochs));
        for (LearningCurve::Epoch& epoch : curve.epochs)
            epoch = {next(), next(), next()};
        for (int& document : curve.heldOut)
            document = nextBelow(documentCount);
    }
    return curves;
}

} // namespace ductus
