// The last row of the StepTable that tools/builder.py writes. It defines these two macros.
#include STEP_HEADER

#include <memory>

namespace ufo {

StepType DescribeStudentStep()
{
    return STEP_CLASS::Describe();
}

std::unique_ptr<Step> MakeStudentStep(const StepCall& call)
{
    return std::make_unique<STEP_CLASS>(call);
}

} // namespace ufo
