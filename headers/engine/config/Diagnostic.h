#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace ufo {

enum class Severity
{
    Error,
    Warning
};

/// A place in a user's file. Lines and columns count from 1; 0 means the whole file.
struct Location
{
    std::string file;
    int line = 0;
    int column = 0;
    std::string sourceLine{}; ///< Empty where it cannot be shown.
};

/// Something wrong with a user's file.
struct Diagnostic
{
    Severity severity = Severity::Error;
    Location location;
    std::string cause;
    std::string mend; ///< The suggested fix.

    /// `FILE:LINE:COLUMN: error: cause`
    std::string Headline() const;
    /// The same without the file's folder, for a screen.
    std::string ShortHeadline() const;
    /// The headline, the source line with a caret, and the fix.
    std::string Report() const;
};

using Diagnostics = std::vector<Diagnostic>;

bool HasErrors(const Diagnostics& diagnostics);

/// Bad input: a file that is missing, wrong or cannot be written. `what` is the whole report.
class InputError : public std::runtime_error
{
public:
    explicit InputError(Diagnostics diagnostics);
    InputError(const std::string& file, const std::string& cause, const std::string& fix = {});

    const Diagnostics& All() const { return m_diagnostics; }

private:
    Diagnostics m_diagnostics;
};

} // namespace ufo
