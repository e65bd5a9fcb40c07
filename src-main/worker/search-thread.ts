import { searchJobs } from './search-jobs'
import { serve } from './serve'

serve(searchJobs)
