<?php

declare(strict_types=1);

namespace Sudte\Exception;

/** `errors` lists the mistakes. Nothing was stored. */
final class ValidationException extends ProblemException
{
}
