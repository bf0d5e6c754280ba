<?php

declare(strict_types=1);

namespace Sudte\Exception;

/** MH rejected it. The reasons are in `document`. */
final class RejectedException extends ProblemException
{
}
