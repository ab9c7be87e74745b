#include "support/TestFiles.h"

#include "controller/step/StepTable.h"
#include "engine/config/Files.h"

#include <fmt/format.h>

#include <cstdlib>
#include <random>
#include <system_error>

namespace ufo {

std::filesystem::path SourceFolder()
{
    return UFO_SOURCE_FOLDER;
}

TempFolder::TempFolder()
    : m_path(std::filesystem::temp_directory_path() /
             fmt::format("hit-ufo-test-{:08x}", std::random_device()()))
{
    std::filesystem::create_directory(m_path);
}

TempFolder::~TempFolder()
{
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

std::filesystem::path TempFolder::Write(const std::string& name, std::string_view bytes) const
{
    std::filesystem::path file = m_path / name;
    std::filesystem::create_directories(file.parent_path());
    WriteFile(file, bytes);
    return file;
}

PresetReader TestReader()
{
    return {SourceFolder() / "data", AllSteps()};
}

Preset BuiltIn(const std::string& name)
{
    return TestReader().Read(name).Checked();
}

Preset PresetOf(const std::string& yaml)
{
    return TestReader().ReadText(yaml, "test.yaml").Checked();
}

int SoakSize(const char* variable, int usual)
{
    const char* asked = std::getenv(variable);
    return asked != nullptr ? std::stoi(asked) : usual;
}

} // namespace ufo
