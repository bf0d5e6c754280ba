<?php

declare(strict_types=1);

namespace Sudte\Exception;

/** The sale has a document already, or the key was used for another request. */
final class DuplicateException extends ProblemException
{
}
